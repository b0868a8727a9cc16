package axle;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** The ways to call a tool, on a client or a session. Any thread may use them, and no call is sent twice. */
public abstract class Caller {
  /** The most that axle allows, since a program reads the value and not a model. */
  private static final int MAX_CHARS = 50_000_000;

  Caller() {}

  /** Sends a call. A null time-out means none. */
  abstract Connection.Call send(String name, Map<String, ?> args, Duration timeout);

  /** The same arguments, asking for all of a result unless they give a detail. */
  static Map<String, ?> whole(Map<String, ?> args) {
    Map<String, Object> all = new LinkedHashMap<>(args);
    all.putIfAbsent("detail", "whole");
    return all;
  }

  /** Calls any tool with its raw arguments. Interrupting the thread cancels the call, and the thread keeps its flag. */
  public final JsonNode call(String name, Map<String, ?> args) {
    return send(name, args, null).await();
  }

  /** Does not wait. Cancelling this very future, or timing it out, cancels the call in axle. */
  public final CompletableFuture<JsonNode> callAsync(String name, Map<String, ?> args) {
    return send(name, args, null).future();
  }

  /** The same tools, with each call cancelled after this long and failing as {@code TIMEOUT}. */
  public final Tools withTimeout(Duration limit) {
    Objects.requireNonNull(limit, "limit");
    Caller outer = this;
    return new Tools() {
      @Override
      Connection.Call send(String name, Map<String, ?> args, Duration timeout) {
        return outer.send(name, args, timeout == null ? limit : timeout);
      }
    };
  }

  public final JsonNode navigate(String url) {
    return call("browser_navigate", Map.of("url", url));
  }

  /** The expression's value, or a missing node for undefined. {@code RESULT_TOO_LARGE} comes after it has run. */
  public final JsonNode evaluate(String expression) {
    return call("browser_evaluate", Map.of("expression", expression, "max_chars", MAX_CHARS)).path("value");
  }

  /** The whole reply, whose {@code truncated} says whether a large value was cut. */
  public final JsonNode evaluatePreview(String expression) {
    return call("browser_evaluate", Map.of("expression", expression, "preview", true));
  }
}
