"""What `make clients` runs: the OpenAPI file, and the generated half of each client."""
