//! Why a level cannot be won, and its design flaws.
