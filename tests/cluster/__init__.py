"""A package, so that its nodes stop when its tests are done."""
