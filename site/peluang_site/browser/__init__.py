"""One module a browser concern. These run only in Pyodide."""
