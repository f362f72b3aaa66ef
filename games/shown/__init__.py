"""What the API and the pages show, built for one viewer."""
