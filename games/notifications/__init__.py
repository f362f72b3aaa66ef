"""What Bellpost tells players about their matches, by mail, push and webhook.

Each kind is a module in `kinds/`, listed in `registry`. `queueing` adds deliveries to the outbox in
the transaction that changes a match. A worker later has the kind write each one, or skip it.
"""
