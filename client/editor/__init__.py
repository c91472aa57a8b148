"""The level editor. `model` needs no window, `view` and `forms` show it, and `scene` joins them."""
