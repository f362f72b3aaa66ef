"""Playing a match in this process, for people who write their own AI. See docs/ai.md."""

from games.ai.local_match import LocalMatch
from games.engine.prompts import IllegalAnswer
from games.engine.rebuilding import UnexplainedPrompt

__all__ = ["IllegalAnswer", "LocalMatch", "UnexplainedPrompt"]
