"""The dialogs and pages that open over a duel."""
