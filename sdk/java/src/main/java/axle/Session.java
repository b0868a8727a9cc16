package axle;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** One identity in a browser. Every call adds its id. */
public final class Session extends Tools implements AutoCloseable {
  /** The errors that mean there is nothing left to close. */
  private static final Set<String> GONE =
      Set.of(ErrorCode.SESSION_NOT_FOUND, ErrorCode.SESSION_OWNED, ErrorCode.DISCONNECTED, ErrorCode.CLIENT_CLOSED);

  private final Axle client;
  private final String id;
  private volatile boolean released;

  Session(Axle client, JsonNode info) {
    this.client = client;
    this.id = info.path("sessionId").asText();
  }

  public String id() {
    return id;
  }

  /** Gives up control. The window, tabs and refs stay, for any client of the host to attach. */
  public void detach() {
    release("sessions_detach");
  }

  /** Closes the browser; a profile keeps its logins. Does nothing after {@link #detach()}. */
  @Override
  public void close() {
    if (released) {
      return;
    }
    try {
      release("sessions_close");
    } catch (AxleException error) {
      if (!GONE.contains(error.code())) {
        throw error;
      }
    }
  }

  private void release(String tool) {
    // An interrupted thread must still be able to clean up on its way out.
    boolean interrupted = Thread.interrupted();
    try {
      call(tool, Map.of());
      released = true;
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  @Override
  Connection.Call send(String name, Map<String, ?> args, Duration timeout) {
    Map<String, Object> all = new LinkedHashMap<>(args);
    all.putIfAbsent("session_id", id);
    return client.send(name, all, timeout);
  }
}
