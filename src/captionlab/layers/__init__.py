"""Building blocks of the models: attention, the LSTM cell, and drop-in Linear and Dropout."""
