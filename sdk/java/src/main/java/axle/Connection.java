package axle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** JSON-RPC with one axle process. */
final class Connection {
  /** How long axle has to say what became of a cancelled call. */
  private static final int CANCEL_SECONDS = 2;
  private static final int EXIT_SECONDS = 15;
  private static final int STDERR_KEPT = 2000;
  private static final byte[] END = {};

  /** Jackson's default limits would refuse answers that axle may give. */
  private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
      .streamReadConstraints(StreamReadConstraints.builder()
          .maxStringLength(Integer.MAX_VALUE)
          .maxNameLength(Integer.MAX_VALUE)
          .maxNestingDepth(Integer.MAX_VALUE)
          .build())
      .build());

  private static final Executor THREADS = Executors.newCachedThreadPool(task -> {
    Thread thread = new Thread(task, "axle");
    thread.setDaemon(true);
    return thread;
  });

  private final Process process;
  private final String executable;
  private final AtomicLong lastId = new AtomicLong();
  private final Map<Long, Call> open = new ConcurrentHashMap<>();
  /** One thread writes, so that a full pipe holds up no time-out or interruption. */
  private final BlockingQueue<byte[]> outbox = new LinkedBlockingQueue<>();
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private volatile String stderr = "";
  /** Why no more calls can be made. Guarded by this. */
  private Function<Outcome, AxleException> over;

  private Connection(Process process, String executable) {
    this.process = process;
    this.executable = executable;
  }

  static Connection open(ProcessBuilder command) {
    String executable = command.command().get(0);
    try {
      Connection connection = new Connection(command.start(), executable);
      THREADS.execute(connection::write);
      THREADS.execute(connection::read);
      return connection;
    } catch (IOException error) {
      throw startFailed(executable, error.getMessage());
    }
  }

  long pid() {
    return process.pid();
  }

  Call send(String method, Map<String, ?> params, Duration timeout) {
    Call call = new Call();
    byte[] message = encode(Map.of("jsonrpc", "2.0", "id", call.id, "method", method, "params", params));
    synchronized (this) {
      if (over != null) {
        call.fail(over.apply(Outcome.NOT_DONE));
      } else if (Thread.currentThread().isInterrupted()) {
        call.fail(stopped(ErrorCode.CANCELED, Outcome.NOT_DONE));
      } else if (timeout != null && (timeout.isNegative() || timeout.isZero())) {
        call.fail(stopped(ErrorCode.TIMEOUT, Outcome.NOT_DONE));
      } else {
        open.put(call.id, call);
        outbox.add(message);
      }
    }
    if (timeout != null) {
      call.unlessAnsweredIn(timeout, () -> call.cancel(ErrorCode.TIMEOUT));
    }
    return call;
  }

  void close() {
    synchronized (this) {
      if (over == null) {
        over = outcome ->
            new AxleException(ErrorCode.CLIENT_CLOSED, "The client has been closed", "Start a new client", outcome);
        open.keySet().forEach(this::sendCancel);
        outbox.add(END);
      }
    }
    ended.copy().completeOnTimeout(null, EXIT_SECONDS, SECONDS).join();
    process.destroyForcibly().onExit().join();
  }

  private void sendCancel(long id) {
    outbox.add(encode(Map.of("jsonrpc", "2.0", "method", "$/cancelRequest", "params", Map.of("id", id))));
  }

  private void write() {
    try (OutputStream input = process.getOutputStream()) {
      for (byte[] message = outbox.take(); message != END; message = outbox.take()) {
        input.write(message);
        input.write('\n');
        input.flush();
      }
    } catch (IOException | InterruptedException ignored) {
      // A broken pipe is reported by the exit that caused it.
    }
  }

  private void drain() {
    char[] chunk = new char[8192];
    try (Reader errors = process.errorReader(UTF_8)) {
      for (int count = errors.read(chunk); count >= 0; count = errors.read(chunk)) {
        String text = stderr + new String(chunk, 0, count);
        stderr = text.substring(Math.max(0, text.length() - STDERR_KEPT));
      }
    } catch (IOException ignored) {
      // Killing the process closes the stream.
    }
  }

  private void read() {
    CompletableFuture<Void> drained = CompletableFuture.runAsync(this::drain, THREADS);
    boolean answered = false;
    try (BufferedReader output = process.inputReader(UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        answered |= receive(line);
      }
    } catch (IOException ignored) {
      // Killing the process closes the stream.
    } finally {
      outbox.add(END);
      process.onExit().completeOnTimeout(process, EXIT_SECONDS, SECONDS).join();
      // A child of axle may hold the stream open.
      drained.completeOnTimeout(null, 1, SECONDS).join();
      end(process.destroyForcibly().onExit().join().exitValue(), answered);
    }
  }

  private boolean receive(String line) {
    JsonNode answer;
    try {
      answer = JSON.readTree(line);
    } catch (JsonProcessingException notJson) {
      // A wrapper script may print a line of its own.
      return false;
    }
    Call call = open.get(answer.path("id").asLong());
    if (call != null) {
      call.settle(answer);
    }
    return call != null;
  }

  private synchronized void end(int status, boolean answered) {
    String why = stderr.isBlank() ? "status " + status : stderr.strip();
    if (over == null) {
      // It exits with 2 for a wrong flag, before it reads any call.
      over = outcome -> status == 2 && !answered
          ? startFailed(executable, why)
          : new AxleException(ErrorCode.DISCONNECTED, "axle has exited: " + why, "Start a new client", outcome);
    }
    open.values().forEach(call -> call.fail(over.apply(Outcome.UNKNOWN)));
    ended.complete(null);
  }

  private static byte[] encode(Map<String, ?> message) {
    try {
      return JSON.writeValueAsBytes(message);
    } catch (JsonProcessingException error) {
      String hint = "Pass strings, numbers, booleans, lists and maps";
      throw new AxleException(ErrorCode.INVALID_PARAMETER, error.getOriginalMessage(), hint, Outcome.NOT_DONE);
    }
  }

  static AxleException startFailed(String executable, String why) {
    String hint = "Check the options, and that axle is on PATH or named by AXLE_EXECUTABLE";
    return new AxleException(ErrorCode.START_FAILED, "Cannot start " + executable + ": " + why, hint, Outcome.NOT_DONE);
  }

  private static AxleException stopped(String code, Outcome outcome) {
    String message = ErrorCode.TIMEOUT.equals(code) ? "The call timed out" : "The call was cancelled";
    return new AxleException(code, message, "Look at the page to see how far it got", outcome);
  }

  /** One request, from its sending to its answer. */
  final class Call {
    private final long id = lastId.incrementAndGet();
    private final CompletableFuture<JsonNode> result = new CompletableFuture<>();
    /** The code to fail with, once the caller has given up. */
    private final AtomicReference<String> reason = new AtomicReference<>();

    JsonNode await() {
      boolean interrupted = false;
      try {
        while (true) {
          try {
            return result.get();
          } catch (InterruptedException interruption) {
            interrupted = true;
            cancel(ErrorCode.CANCELED);
          } catch (ExecutionException failure) {
            // The trace should show the caller, not the thread that read the answer.
            throw (AxleException) failure.getCause().fillInStackTrace();
          }
        }
      } finally {
        if (interrupted) {
          Thread.currentThread().interrupt();
        }
      }
    }

    CompletableFuture<JsonNode> future() {
      CompletableFuture<JsonNode> future = new CompletableFuture<>();
      // On another thread, because a callback that makes a call would block the one that reads answers.
      result.whenCompleteAsync((value, error) -> {
        if (error == null) {
          future.complete(value);
        } else {
          future.completeExceptionally(error);
        }
      }, THREADS);
      future.whenComplete((value, error) -> cancel(ErrorCode.CANCELED));
      return future;
    }

    private void cancel(String code) {
      if (!result.isDone() && reason.compareAndSet(null, code)) {
        sendCancel(id);
        unlessAnsweredIn(Duration.ofSeconds(CANCEL_SECONDS), () -> fail(stopped(code, Outcome.UNKNOWN)));
      }
    }

    private void unlessAnsweredIn(Duration time, Runnable action) {
      CompletableFuture<Void> timer = new CompletableFuture<>();
      timer.completeOnTimeout(null, NANOSECONDS.convert(time), NANOSECONDS).thenRun(action);
      result.whenComplete((value, error) -> timer.cancel(false));
    }

    private void settle(JsonNode answer) {
      if (!answer.has("error")) {
        open.remove(id);
        result.complete(answer.path("result"));
        return;
      }
      AxleException error = AxleException.of(answer.get("error"));
      String code = reason.get();
      fail(code != null && ErrorCode.CANCELED.equals(error.code()) ? stopped(code, error.outcome()) : error);
    }

    private void fail(AxleException error) {
      open.remove(id);
      result.completeExceptionally(error);
    }
  }
}
