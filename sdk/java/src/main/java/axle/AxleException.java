package axle;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Every failure of a call. Branch on its code, and repeat an action only if its outcome is {@code NOT_DONE}. */
public final class AxleException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String code;
  private final String hint;
  private final Outcome outcome;
  private final ObjectNode details;

  AxleException(String code, String message, String hint, Outcome outcome) {
    this(code, message, hint, outcome, null);
  }

  private AxleException(String code, String message, String hint, Outcome outcome, JsonNode details) {
    super(code + ": " + message);
    this.code = code;
    this.hint = hint;
    this.outcome = outcome;
    this.details = details instanceof ObjectNode object ? object : JsonNodeFactory.instance.objectNode();
  }

  static AxleException of(JsonNode error) {
    JsonNode data = error.path("data");
    return new AxleException(
        data.path("code").asText(ErrorCode.EXECUTION_ERROR),
        error.path("message").asText(),
        data.path("hint").asText(),
        Outcome.of(data.path("outcome").asText()),
        data.path("details"));
  }

  /** One of {@link ErrorCode}'s constants. */
  public String code() {
    return code;
  }

  /** What to do next. */
  public String hint() {
    return hint;
  }

  public Outcome outcome() {
    return outcome;
  }

  /** Particulars for some codes, and otherwise an empty object. */
  public JsonNode details() {
    return details;
  }
}
