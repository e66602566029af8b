"""Tables on the network: sockets, and the messages that cross them."""
