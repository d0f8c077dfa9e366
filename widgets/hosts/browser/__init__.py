"""The kit as a static site. Python runs in the visitor's browser, in Pyodide in a web worker."""
