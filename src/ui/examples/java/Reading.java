public class Reading {
  public String port;
  public long second;
  public int level;

  public static Reading parse(String line) {
    String[] fields = line.split(",");
    Reading reading = new Reading();
    reading.port = fields[0];
    reading.second = Long.parseLong(fields[1]);
    reading.level = Integer.parseInt(fields[2]);
    return reading;
  }

  @Override
  public String toString() {
    return port + ": " + level + " cm";
  }
}
