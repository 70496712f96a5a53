"""Phones as private sheets: the server, who is let in, what they are sent, and the QR card."""
