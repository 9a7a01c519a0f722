"""Reading an HTML page that netdrill wrote."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.text, self.links = "", []

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        assert tag != "script"
        assert "src" not in attributes
        if tag == "a":
            self.links.append(attributes["href"])
        else:
            assert attributes.get("href", "data:,") == "data:,"

    def handle_data(self, words):
        self.text += words


def read_page(path):
    """A page's text and links. It must have no script, and fetch nothing."""
    page = Page()
    page.feed(path.read_text())
    return page
