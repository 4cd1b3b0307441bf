// With no validator, the page calls no other host.
SwaggerUIBundle({ url: '/openapi.yaml', dom_id: '#docs', validatorUrl: null, deepLinking: true });
