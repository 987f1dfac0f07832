import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/literata/wght.css";
import "@fontsource-variable/literata/wght-italic.css";
import "@mantine/core/styles.css";
import "./theme.css";
import { MantineProvider } from "@mantine/core";
import { createRoot } from "react-dom/client";
import { Frame } from "./frame/frame.tsx";
import { ServicesContext, type Services } from "./services.ts";
import { theme } from "./theme.ts";

export function showWindow(services: Services): void {
  const { desk } = services.workspace;
  addEventListener("beforeunload", (event) => {
    if (!desk.hasUnsavedText) return;
    event.preventDefault();
    void desk.flush();
  });

  createRoot(document.getElementById("root")!).render(
    <MantineProvider theme={theme} defaultColorScheme="auto">
      <ServicesContext value={services}>
        <Frame />
      </ServicesContext>
    </MantineProvider>,
  );
}
