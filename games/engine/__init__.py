"""The kernel that every game is built on. It knows no game and no Django."""
