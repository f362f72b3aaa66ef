"""Web Push: players' devices, the server's key, and the requests to push services."""
