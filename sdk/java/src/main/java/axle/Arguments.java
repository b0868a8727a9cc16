package axle;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the classes of arguments in {@link Tools} share. A field that is not set, or is set to null, is not sent. */
public abstract class Arguments {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  Arguments() {}

  /** A copy of the fields, by their raw names. */
  @JsonValue
  public final Map<String, Object> toMap() {
    return new LinkedHashMap<>(fields);
  }

  final void put(String name, Object value) {
    if (value == null) {
      fields.remove(name);
    } else {
      fields.put(name, value);
    }
  }
}
