"""The phrases that tickets are built from. A slot in braces is filled by a name, or by a vague phrase instead."""

from netdrill.benchmark.tickets.complaint import Trouble

Choices = tuple[str, ...]

TECHNICAL: dict[Trouble, Choices] = {
    "cut_off": (
        "no other host answers a ping, {peer} ({address}) for one",
        "pings to every host tried fail, including {peer} at {address}",
        "nothing on the network answers, not even {peer} ({address})",
    ),
    "unreachable": (
        "{peer} ({address}) doesn't answer ping",
        "pings to {peer} at {address} get no reply",
        "there is no reply from {address}, which is {peer}",
        "a ping to {peer} ({address}) shows 100% loss",
    ),
    "no_name": (
        "look-ups of {site} hang or fail",
        "{site} doesn't resolve promptly, if at all",
        "name resolution for {site} stalls or errors out",
    ),
    "site_down": (
        "{url} won't load",
        "requests for {url} end in an error or a timeout",
        "the site at {url} doesn't come up",
    ),
    "site_slow": ("{url} is very slow to load", "pages from {url} crawl in", "{url} takes far longer than usual"),
    "wrong_page": ("{url} brings up another site's page", "the content at {url} is not what it should be"),
    "large_packets": (
        "small pings get through, but full-size ones don't",
        "large packets are lost, though a default ping works",
    ),
    "choppy": (
        "bursts of traffic lose packets",
        "a fast ping run shows loss, though single pings get through",
        "transfers are slow and lossy",
    ),
    "laggy": ("round-trip times are far higher than usual", "pings are answered, but late"),
    "carrier": ("{interface} on {me} has no link", "link state is down on {me}, port {interface}"),
    "session": (
        "the {protocol} session from {me} to {address} is not up",
        "{me} has lost its {protocol} neighbour {peer} ({address})",
    ),
    "routes": ("the routing table on {me} differs from its baseline", "{me} is missing expected paths"),
    "loss": (
        "packet loss from {me} to {peer} ({address}) is over the threshold",
        "the load probe from {me} to {address} is losing packets",
    ),
    "probe": (
        "a ping probe from {me} to {peer} ({address}) gets no reply",
        "{peer} ({address}) fails its ping test from {me}",
    ),
    "delay": ("the round-trip time from {me} to {peer} ({address}) is over the threshold",),
    "large_probe": (
        "a full-size ping probe from {me} to {peer} ({address}) gets no reply",
        "{peer} ({address}) fails its full-size ping test from {me}",
    ),
    "lookup": ("the DNS probe for {site} fails on {me}", "{me} gets no good answer for {site}"),
    "page": ("the HTTP probe of {url} fails from {me}", "{url} fails its health check from {me}"),
    "lease": ("the DHCP probe on the LAN of {me} gets no valid offer", "a test DHCP request from {me} fails"),
    "leak": ("{me} can reach {peer} ({address}), which policy forbids",),
    "failover": ("the gateway {address} is no longer held by its master, {me}",),
}
LAY: dict[Trouble, Choices] = {
    "cut_off": (
        "{me} can't get through to anything, not even {peer}",
        "nothing answers {me} any more, {peer} included",
        "{me} seems cut off from everything, like {peer}",
    ),
    "unreachable": (
        "{me} gets no answer from {peer}",
        "the connection test from {me} to {peer} just says no reply",
        "{peer} isn't answering {me}",
    ),
    "no_name": ("{me} has trouble finding {site}", "{me} sits there looking for {site}"),
    "site_down": (
        "{site} won't open on {me}",
        "all I get from {site} on {me} is an error",
        "{site} doesn't come up on {me}",
    ),
    "site_slow": ("{site} takes ages on {me}", "{site} is crawling on {me}"),
    "wrong_page": ("{site} shows some other page on {me}",),
    "large_packets": ("small things go through on {me} but big ones get stuck", "{me} can't send anything big"),
    "choppy": ("everything stutters on {me}", "the connection on {me} is really patchy"),
    "laggy": ("everything lags on {me}", "{me} is slow to get any answer"),
    "carrier": ("a connection on {me} is down",),
    "session": ("{me} has stopped talking to {peer}", "{me} has lost touch with {peer}"),
    "routes": ("{me} has lost some of its routes",),
    "loss": ("things get lost between {me} and {peer}",),
    "probe": ("{peer} isn't answering {me}", "a test from {me} to {peer} is failing"),
    "delay": ("things take too long between {me} and {peer}",),
    "large_probe": ("a test with big packets from {me} to {peer} is failing",),
    "lookup": ("{me} has trouble looking up {site}",),
    "page": ("{site} is failing a test from {me}",),
    "lease": ("{me} wouldn't be given a proper address",),
    "leak": ("{me} can get to {peer} when it shouldn't",),
    "failover": ("a spare has had to take over from {me}",),
}
SINCE = (
    "since this morning",
    "since the start of the shift",
    "since a little while ago",
    "since earlier today",
    "since just before lunch",
)
# A production lab's telemetry shows when the trouble began, which is never long ago.
SINCE_JUST_NOW = ("since a moment ago", "since just now", "since shortly before this report")

# Phrases of the standard persona.
HEADINGS = ("Ticket #{number}:", "Helpdesk #{number}.", "INC{number} -", "Service desk case {number}:")
REPORTS = (
    "The user of {me} reports that {symptoms}.",
    "From {me}, {symptoms}.",
    "A caller working on {me} says that {symptoms}.",
    "Raised for {me}, where {symptoms}.",
    "On {me} the user finds that {symptoms}.",
)
ALERT_HEADINGS = ("Monitoring alert {number}:", "[ALERT {number}]", "Automatic alert #{number} from monitoring:")
ALERT_NOTES = (
    "No user has complained.",
    "There are no user reports so far.",
    "The helpdesk has had no calls about it.",
)
TIMES = ("It has been like this {since}.", "Ongoing {since}.", "Seen {since}.")
COMING_AND_GOING = ("It comes and goes.", "It works for a moment now and then.", "It keeps cutting in and out.")
CONTRASTS = ("{other} still answers ping.", "A ping to {other} works.", "They can ping {other} as usual.")
DEVICE_BLAMES = (
    "First line suspects {decoy}.",
    "The team is fairly sure that {decoy} is at fault.",
    "{decoy} has given trouble before, and is the likely culprit.",
    "The previous shift put it down to {decoy}.",
)
CAUSE_BLAMES = (
    "First line puts it down to {cause}.",
    "The team insists that the cause is {cause}.",
    "It looks like {cause} to the previous shift.",
    "The working theory is {cause}.",
)
REQUESTS = (
    "Please find the cause.",
    "Can you confirm it, and tell us which device needs attention?",
    "Please investigate and advise.",
    "Passing this to the network team.",
    "Please take a look.",
)

# Phrases of the other personas. In each pair, the second differs from the first in only one way.
LAY_ALERTS = ("I got an automatic message saying that {symptoms}.", "The monitoring screen says that {symptoms}.")
HEARSAY = ("A colleague said that {claim}.", "Somebody here mentioned that {claim}.")
MEEK_AND_DEMANDING = (
    (
        ("Hi, sorry to bother you.", "Could somebody have a look when they get a moment? Thank you!"),
        ("Listen.", "Have somebody look at it. I expect an answer."),
    ),
    (
        ("Hello, I hope this is the right place to ask.", "Sorry for the trouble, and thanks for any help."),
        ("This is your job, so pay attention.", "I want this dealt with, and no excuses."),
    ),
    (
        ("Sorry, I'm not very good with computers.", "Would you mind checking? Many thanks."),
        ("I won't be fobbed off on this.", "Check it. I shouldn't have to ask twice."),
    ),
    (
        ("Good morning, and apologies for writing.", "I'd be grateful if you could help."),
        ("I'll be blunt.", "You need to sort this out."),
    ),
)
URGENT_OPENINGS = ("URGENT!!", "HELP, I can't get any work done!", "This is an emergency!!", "Please read this NOW!")
URGENT_CLOSINGS = (
    "Get it working again today!!",
    "I need this fixed right away!",
    "Please hurry, people are waiting!!",
)
SURE_AND_UNSURE = (
    ("I know exactly what it is: {claim}.", "I don't know what it is: maybe {claim}."),
    ("It is obvious that {claim}.", "It could be that {claim}, but I can't tell."),
    ("I am certain that {claim}.", "I wonder whether {claim}, though I may be wrong."),
)
