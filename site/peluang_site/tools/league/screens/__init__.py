"""The league page, one module a screen."""
