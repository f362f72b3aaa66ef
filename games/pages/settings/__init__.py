"""The settings that concern matches. The rest are in `accounts.pages`."""
