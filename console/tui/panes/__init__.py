"""The panes of the main screen, one to a module. They only draw what the `state` package has collected."""
