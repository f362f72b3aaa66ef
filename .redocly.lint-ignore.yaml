# Released in 1.0.0, so it cannot move. No URL fits both it and `studio/{game}/art/`, since
# its `id` is a UUID.
openapi.yaml:
  no-ambiguous-paths:
    - '#/paths/~1api~1v1~1studio~1matches~1{id}~1'
