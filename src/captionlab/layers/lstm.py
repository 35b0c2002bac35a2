"""The nonlinear part of an LSTM cell."""

from torch import Tensor

from captionlab.acceleration.compile import maybe_compile


@maybe_compile
def apply_lstm_gates(gates: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
    """Return the next hidden state and cell state, each [..., hidden] (RFNet's Eqs. 1-3).

    The caller computes the linear part, so that it can project constant inputs only once.

    Args:
        gates: [..., 4 * hidden], the pre-activations of the input gate, the forget gate, the output
            gate and the candidate, in that order.
        cell: [..., hidden], the previous cell state.
    """
    input_gate, forget_gate, output_gate, candidate = gates.chunk(4, -1)
    cell = forget_gate.sigmoid() * cell + input_gate.sigmoid() * candidate.tanh()
    return output_gate.sigmoid() * cell.tanh(), cell
