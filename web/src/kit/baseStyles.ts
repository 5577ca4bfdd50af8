import "@fontsource/jost/latin-400.css";
import "@fontsource/jost/latin-600.css";
import "@fontsource/playfair-display/latin-700.css";
import "./tokens.css";
