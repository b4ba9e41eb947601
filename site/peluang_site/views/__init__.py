"""Words, markup and charts. Pure Python that serves both the build and the browser."""
