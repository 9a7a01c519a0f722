"""The one lifecycle, and the model, backends, tools and records that it is made of."""
