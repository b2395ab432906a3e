apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: f00e02954482
  name: garage-provision-f00e02954482
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=51b1b33ba1f0
spec:
  backoffLimit: 6
  podFailurePolicy:
    rules:
      - action: FailJob
        onExitCodes:
          containerName: provisioner
          operator: In
          values:
            - 2
      - action: Ignore
        onPodConditions:
          - status: "True"
            type: DisruptionTarget
  template:
    metadata:
      labels:
        cdk8s-garage.io/component: provisioner
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/revision: f00e02954482
    spec:
      containers:
        - command:
            - node
            - --max-semi-space-size=2
            - --max-old-space-size=96
            - /opt/provisioner/provisioner.mjs
          env:
            - name: PROVISIONER_STORE
              value: garage
            - name: PROVISIONER_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
            - name: PROVISIONER_POD
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: PROVISIONER_JOB
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['batch.kubernetes.io/job-name']
            - name: PROVISIONER_NODE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: PROVISIONER_REVISION
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['cdk8s-garage.io/revision']
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: provisioner
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /opt/provisioner
              name: program
              readOnly: true
      enableServiceLinks: false
      restartPolicy: Never
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      serviceAccountName: garage-provisioner
      volumes:
        - configMap:
            name: garage-provisioner
          name: program
