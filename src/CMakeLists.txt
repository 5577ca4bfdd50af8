# Each layer may include only what it links to.
