"""A modal dialog whose content is a part of the view."""
