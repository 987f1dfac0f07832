import { createTheme } from "@mantine/core";

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  fontSizes: { sm: "0.8125rem" },
  primaryColor: "accent",
  primaryShade: { light: 7, dark: 7 },
  defaultRadius: "md",
  cursorType: "pointer",
  components: {
    // A screen reader finds only what lies in a landmark, and expects nothing but items in a menu.
    Portal: { defaultProps: { target: "#overlays" } },
    Menu: { defaultProps: { withInitialFocusPlaceholder: false, shadow: "md" } },
    Popover: { defaultProps: { shadow: "md" } },
    Notification: { defaultProps: { withBorder: true } },
    Modal: {
      defaultProps: { centered: true, overlayProps: { backgroundOpacity: 0.35 } },
      styles: { title: { fontWeight: 620 } },
    },
  },
  colors: {
    accent: [
      "#eaf6f7",
      "#d5ebed",
      "#aed8dc",
      "#84c3ca",
      "#61b0b9",
      "#429aa4",
      "#2b838d",
      "#1f6f78",
      "#175a62",
      "#10464c",
    ],
    gray: [
      "#f8f6f2",
      "#f0ede7",
      "#e9e6df",
      "#e4e0d7",
      "#d3cec3",
      "#a9a59b",
      "#77736b",
      "#57534c",
      "#3a3732",
      "#24221e",
    ],
    dark: [
      "#e4e1da",
      "#c2bfb8",
      "#a19e97",
      "#77756f",
      "#403f3c",
      "#353431",
      "#292826",
      "#1e1d1c",
      "#181817",
      "#121211",
    ],
  },
});
