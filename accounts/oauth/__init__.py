"""OAuth 2 through django-oauth-toolkit, held to the authorization code grant with PKCE."""
