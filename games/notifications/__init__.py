"""What Bellpost tells players about their matches, by mail and by webhook.

`queueing` notes in the outbox that something is to be told. The rest runs in the worker, which
decides whether it is still worth telling and puts it into words.
"""
