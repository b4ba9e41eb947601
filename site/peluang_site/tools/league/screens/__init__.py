"""The screens of the league page. Each has a model of its own, which ends when the route changes."""
