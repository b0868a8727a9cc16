package axle;

/** Whether the action of a failed call happened. */
public enum Outcome {
  /** Nothing happened, so a repeat is safe. */
  NOT_DONE,
  /** It happened, and waiting or observing then failed. */
  DONE,
  /** Look before repeating. */
  UNKNOWN;

  static Outcome of(String raw) {
    return switch (raw) {
      case "not_done" -> NOT_DONE;
      case "done" -> DONE;
      default -> UNKNOWN;
    };
  }
}
