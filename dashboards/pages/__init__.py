"""The pages. Each is a module or a package with a `render()`."""
