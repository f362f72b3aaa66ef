"""Playing by reply to a mail.

`receiving` takes one mail, from the `receive_mail` command or from `mailbox`. `incoming` and
`tokens` say whether it counts, `unquoting` finds its lines, `reading` turns those into picks, and
`playing` makes the moves. `kinds.reply` writes the answer.
"""
