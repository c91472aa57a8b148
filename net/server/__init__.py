"""The referee's end of the wire. All of it but `service` runs on the reactor's thread."""
