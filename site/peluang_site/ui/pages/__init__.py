"""One module a page. Each defines `View`, a subclass of `Page`."""
