"""The animated scenes: cut-outs, the cast and sets made of them, the script, and the theatre that plays it."""
