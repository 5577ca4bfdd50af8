// Scenery. Each plant stands on the origin.

export const oak = (
  <g stroke="#35602f" strokeWidth="1">
    <ellipse rx="12" ry="3" fill="#35602f" opacity=".2" stroke="none" />
    <path d="m-2.5-12-1 12h7l-1-12Z" fill="#9a6a42" />
    <path d="M-8-9c-10-1-10-13-3-14 0-13 22-13 22 0 7 1 7 13-3 14q-8 3-16 0Z" fill="#6cb257" />
    <path d="M-6-23q2-5 7-4M3-14q4 0 5-3" stroke="#a6d878" strokeWidth="1.8" />
  </g>
);

export const maple = (
  <g stroke="#8a5524" strokeWidth="1">
    <ellipse rx="10" ry="3" fill="#35602f" opacity=".2" stroke="none" />
    <ellipse cy="-20" rx="11.5" ry="13" fill="#f2b04a" />
    <path d="M0 0v-22m0 10 5-5m-5 1-4-4" strokeWidth="2" />
  </g>
);

export const pine = (
  <g stroke="#27553c" strokeWidth="1">
    <ellipse rx="10" ry="3" fill="#35602f" opacity=".2" stroke="none" />
    <path d="M-2-6v6h4v-6Z" fill="#9a6a42" />
    <path d="m0-34 8 12H4l7 9H6l7 8q-13 3-26 0l7-8h-5l7-9h-4Z" fill="#45936a" />
  </g>
);

export const flowers = (
  <g>
    <path d="M-4 0v-5M3 1v-8" stroke="#5c9a48" strokeWidth="1" />
    <path d="M-4-6h.1" stroke="#fff" strokeWidth="5" />
    <path d="M3-8h.1" stroke="#ffa9c9" strokeWidth="5" />
    <path d="M-4-6h.1M3-8h.1" stroke="#f5b82e" strokeWidth="1.8" />
  </g>
);

export const grass = <path d="m-2 0-2-4M0 0v-6m2 6 2-4" stroke="#78b057" strokeWidth="1.2" />;
