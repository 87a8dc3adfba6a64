"""A client of the UEC Computer Daihinmin Convention's server, in its protocol 20070."""
