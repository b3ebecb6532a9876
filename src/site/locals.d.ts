declare namespace App {
  type PageData = import("./model.ts").PageData;
  interface Locals extends PageData {}
}
