// The outlines of the commander and the knight, which every look shares. Either side may have them.

export const shield = "M0-42Q18-32 36-32V2Q36 30 0 44Q-36 30-36 2V-32Q-18-32 0-42Z";
export const chevrons = "M-18-1L0-16L18-1M-18 18L0 3L18 18";

export const horse =
  "M-27 41H35Q41-2 26-22Q17-34 2-35L-6-45L-13-32Q-22-27-27-17L-40 3Q-43 11-35 15Q-29 18-23 12Q-14 10-7 3Q-9 14-18 22Q-26 29-27 41Z";
export const eyeAndMane = "M-13-17h-2M8-22Q25-11 23 29";
