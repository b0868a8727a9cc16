package axle;

import java.time.Duration;
import java.util.Map;

/** One axle process. Its own browser tools work in a temporary session that lasts as long as it does. */
public final class Axle extends Tools implements AutoCloseable {
  private final Connection connection;

  public Axle() {
    this(new Options());
  }

  /** Fails with {@code START_FAILED} if the executable cannot run. A wrong flag fails the first call instead. */
  public Axle(Options options) {
    connection = Connection.open(options.command());
  }

  public long pid() {
    return connection.pid();
  }

  /** Starts a session on the default profile. */
  public Session start() {
    return start(new SessionsStartArgs());
  }

  public Session start(SessionsStartArgs args) {
    return new Session(this, sessionsStart(args));
  }

  /** Takes control of a detached session, with its tabs and refs. */
  public Session attach(String sessionId) {
    return new Session(this, sessionsAttach(new SessionsAttachArgs().sessionId(sessionId)));
  }

  /** Cancels running calls, detaches sessions on profiles, closes temporary ones, and waits for axle to exit. */
  @Override
  public void close() {
    connection.close();
  }

  @Override
  Connection.Call send(String name, Map<String, ?> args, Duration timeout) {
    return connection.send(name, args, timeout);
  }
}
