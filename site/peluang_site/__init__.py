"""The site: pages, their builder, and the `peluang` command."""
