"""The curves that animations follow."""

from PySide6.QtCore import QEasingCurve, QRectF

_EASED = QEasingCurve(QEasingCurve.Type.InOutCubic)
_POPPED = QEasingCurve(QEasingCurve.Type.OutBack)


def share(now: float, start: float, length: float) -> float:
    """How far through a span of time ``now`` is, from 0 to 1."""
    return min(1.0, max(0.0, (now - start) / length)) if length else float(now >= start)


def eased(progress: float) -> float:
    return _EASED.valueForProgress(progress)


def popped(progress: float) -> float:
    """Quickly to a little past 1, and back."""
    return _POPPED.valueForProgress(progress)


def between(start: QRectF, end: QRectF, progress: float) -> QRectF:
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * progress,
        start.size() + (end.size() - start.size()) * progress,
    )


def scaled(box: QRectF, factor: float) -> QRectF:
    result = QRectF(box.topLeft(), box.size() * factor)
    result.moveCenter(box.center())
    return result
