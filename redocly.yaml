# The recommended rules, with each warning made an error.
extends: [recommended-strict]
rules:
  no-path-trailing-slash: off
telemetry: off
