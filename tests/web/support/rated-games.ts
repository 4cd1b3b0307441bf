import highCard from '../../../examples/high-card.ts';

/** High Card three times: rated with two sets of options, only with one that is not the default, and never. */
export default [
  { ...highCard, id: 'either', name: 'Either', ratedOptions: [{}, { handSize: 3 }] },
  { ...highCard, id: 'long', name: 'Long', ratedOptions: [{ handSize: 9 }] },
  { ...highCard, id: 'casual', name: 'Casual', ratedOptions: [] },
];
